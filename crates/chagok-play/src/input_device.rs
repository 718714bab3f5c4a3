//! What the player is playing with.

named! {
    #[derive(Default)]
    pub enum InputDevice {
        #[default]
        Keys = "keys",
        Pad = "pad",
        Fingers = "fingers",
    }
}
