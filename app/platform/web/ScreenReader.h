#pragma once

class QWindow;

namespace pendula::web {

// Qt's own bridge leaves controls without names, never removes one, and takes a name for HTML. So
// the page keeps elements of its own, in resources/web/reader.js, and these two feed them.

/// Tells the page of all that can be seen and used in the window now.
void describeToScreenReader(QWindow &window);

/// `action` is press, focus, increase or decrease.
void actForScreenReader(unsigned id, const char *action);

} // namespace pendula::web
