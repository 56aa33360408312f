//! What the text just after a name does to the value of that name.

use super::vocabulary::is_read_only;
use crate::text::Cursor;

#[derive(PartialEq)]
pub enum Effect {
    Nothing,
    Assigned,
    /// Changed in a way that, in Python, other names for the same list see too.
    InPlace,
}

/// What the text under the cursor does to the name before it.
pub fn effect(mut cursor: Cursor) -> Effect {
    let mut is_subscripted = false;
    loop {
        if cursor.eat_any(&["++", "--"]) {
            return Effect::Assigned;
        } else if cursor.eat(".") {
            let field = cursor.take_name();
            if cursor.peek() == Some(b'(') && !is_read_only(field) {
                return Effect::InPlace;
            }
            continue;
        }
        cursor.skip_spaces();
        if !cursor.sees(|byte| b"([{".contains(&byte)) {
            break;
        }
        is_subscripted |= cursor.peek() == Some(b'[');
        skip_brackets(&mut cursor);
    }
    let is_arrow = cursor.eat("<-");
    let operator = cursor.take(|byte| b"+-*/^|&%.\\@:".contains(&byte)).text;
    if !is_arrow && (!cursor.eat("=") || cursor.eat("=")) {
        Effect::Nothing
    } else if is_subscripted || !operator.is_empty() {
        Effect::InPlace
    } else {
        Effect::Assigned
    }
}

/// Steps past the partner of the bracket under the cursor, or to the end.
fn skip_brackets(cursor: &mut Cursor) {
    let mut depth = 0;
    while let Some(byte) = cursor.peek() {
        depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        cursor.at += 1;
        if depth == 0 {
            return;
        }
    }
}
