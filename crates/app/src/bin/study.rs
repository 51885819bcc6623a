fn main() {
    tavl_app::start_study();
}
