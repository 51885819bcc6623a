use tavl_live::Secret;
use tavl_rules::Seed;

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled =
        gloo::utils::window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser with WebAssembly has getRandomValues");
    bytes
}

pub fn seed() -> Seed {
    Seed(bytes())
}

pub fn secret() -> Secret {
    bytes().into()
}

pub fn number() -> u32 {
    u32::from_le_bytes(bytes())
}

pub fn game_id() -> String {
    bytes::<10>().iter().filter_map(|&byte| char::from_digit(u32::from(byte) % 32, 32)).collect()
}
