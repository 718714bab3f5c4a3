//! The kind of device that the player is using: keyboard, gamepad or touch.

named! {
    #[derive(Default)]
    pub enum InputDevice {
        #[default]
        Keys = "keys",
        Pad = "pad",
        Fingers = "fingers",
    }
}
