fn main() {
    tavl_app::start_app();
}
