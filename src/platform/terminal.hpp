// The terminal at which a user may be watching.
#pragma once

namespace kiln::platform {

// The columns of the terminal to which stderr goes, or 0 if it goes elsewhere.
int terminal_width();

}  // namespace kiln::platform
