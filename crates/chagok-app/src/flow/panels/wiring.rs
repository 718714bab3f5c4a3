//! [`Wiring`], the functions that hand one panel the parts of the app that it uses.

use crate::flow::App;
use crate::go::Go;
use crate::input::event::Click;
use crate::markup::commands::{Caution, Command};
use crate::markup::names::{Field, PanelName};
use crate::markup::view::View;
use crate::panels::panel::{Frame, OpenPanel, Panel};
use crate::pictures::picture::Picture;
use chagok_base::named::Named;

/// During `click` and `edit` the panel is off the stage, so `app.stage.panel()` is `None`.
pub struct Wiring<P: Panel> {
    /// Builds the panel for a `data-do="open"` button. Returns `None` if it cannot be opened that way, or not now.
    pub open: fn(&mut App) -> Option<P>,
    pub fill: fn(&P, &App, &mut View),
    /// Returns a picture for each `canvas[data-inset]` in its HTML.
    pub pictures: fn(&P, &App) -> Vec<Picture>,
    /// Handles one of its own buttons. Returns where to navigate, if anywhere, such as `Go::Back` to close it.
    pub click: fn(&mut P, P::Command, &Click, &mut App) -> Option<Go>,
    /// Handles the new text of a field that is not a setting's.
    pub edit: fn(&mut P, Field, &str, &mut App),
}

impl<P: Panel> Wiring<P> {
    /// Does nothing. An entry ends with `..Wiring::NONE` for whatever its panel lacks.
    pub const NONE: Self = Self {
        open: |_| None,
        fill: |_, _, _| {},
        pictures: |_, _| Vec::new(),
        click: |_, _, _, _| None,
        edit: |_, _, _, _| {},
    };
}

/// What is known of a panel before it is opened.
pub struct Outline {
    pub name: PanelName,
    pub frame: Frame,
    pub commands: &'static [&'static str],
}

/// A [`Wiring`] whatever its panel's type, so that one list can hold them all.
pub trait AnyWiring {
    fn outline(&self) -> Outline;
    fn caution(&self, command: &str) -> Option<Caution>;
    fn open(&self, app: &mut App) -> Option<OpenPanel>;
    fn fill(&self, panel: &OpenPanel, app: &App, view: &mut View);
    fn pictures(&self, panel: &OpenPanel, app: &App) -> Option<Vec<Picture>>;
    fn click(&self, panel: &mut OpenPanel, click: &Click, app: &mut App) -> Option<Go>;
    fn edit(&self, panel: &mut OpenPanel, field: Field, text: &str, app: &mut App);
}

impl<P: Panel> AnyWiring for Wiring<P> {
    fn outline(&self) -> Outline {
        Outline { name: P::NAME, frame: P::FRAME, commands: P::Command::NAMES }
    }

    fn caution(&self, command: &str) -> Option<Caution> {
        P::Command::parse(command).map(Command::caution)
    }

    fn open(&self, app: &mut App) -> Option<OpenPanel> {
        (self.open)(app).map(OpenPanel::from)
    }

    fn fill(&self, panel: &OpenPanel, app: &App, view: &mut View) {
        if let Some(panel) = panel.get() {
            (self.fill)(panel, app, view);
        }
    }

    fn pictures(&self, panel: &OpenPanel, app: &App) -> Option<Vec<Picture>> {
        Some((self.pictures)(panel.get()?, app))
    }

    fn click(&self, panel: &mut OpenPanel, click: &Click, app: &mut App) -> Option<Go> {
        (self.click)(panel.get_mut()?, P::Command::parse(&click.command)?, click, app)
    }

    fn edit(&self, panel: &mut OpenPanel, field: Field, text: &str, app: &mut App) {
        if let Some(panel) = panel.get_mut() {
            (self.edit)(panel, field, text, app);
        }
    }
}
