#pragma once

namespace pendula {

/// Makes the fonts in resources/fonts known to the application, which must be a QGuiApplication.
void loadFonts();

} // namespace pendula
