//! What a script as a whole shows about how its statements are to be read.

#[derive(Clone, Copy, Default)]
pub struct Dialect {
    /// The script is one line, so its line breaks may have been lost.
    pub is_one_line: bool,
    /// A `...` that opens a line is Python's prompt.
    pub is_python_session: bool,
    /// A matrix was assigned as only MATLAB and Octave do it. In those, a call cannot change its
    /// arguments.
    pub is_matlab: bool,
}
