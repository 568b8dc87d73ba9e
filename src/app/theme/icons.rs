//! The icons in use. Their outlined font is cut down to these as the program is compiled. Bevy can't read a font
//! that is cut that way, so `scripts/build-fonts` cuts the solid one, from this list and the goods in a story.

egui_phosphor::subset! {
    pub mod fonts {
        use regular::{
            ARROWS_IN_SIMPLE, ARROWS_LEFT_RIGHT, ARROW_BEND_LEFT_UP, ARROW_LEFT, ARROW_RIGHT, ARROW_U_UP_LEFT,
            ARROW_U_UP_RIGHT, BACKSPACE, BOOK_OPEN_TEXT, CALENDAR_CHECK, CALENDAR_DOTS, CARET_DOWN, CARET_LEFT,
            CARET_RIGHT, CARET_UP, CARET_UP_DOWN, CHECK, CHECK_SQUARE, CLIPBOARD_TEXT, CLOCK_COUNTER_CLOCKWISE, COINS, COPY,
            CORNERS_OUT, DETECTIVE, DOTS_THREE, DOTS_THREE_CIRCLE, DOWNLOAD_SIMPLE, EYE, FIRE, FOLDER_OPEN, GEAR, GRAPH, INFINITY, INFO,
            KEY_RETURN, LIGHTBULB, LINK, LOCK, MAGNIFYING_GLASS_MINUS, MAGNIFYING_GLASS_PLUS, MAP_TRIFOLD, MINUS, PACKAGE, PAUSE, PENCIL_SIMPLE,
            PLAY, PLUS, POWER, PRINTER, QR_CODE, QUESTION, SHARE_NETWORK, SHUFFLE, SKIP_FORWARD, SORT_ASCENDING, SQUARE, STAR,
            TEXT_AA, TRASH, WARNING, X,
        };
    }
}
