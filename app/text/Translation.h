#pragma once

namespace pendula {

/// Installs the translation for the user's language, if there is one, in the running application.
/// Call it before anything else, since the tables of parameters and lessons keep their texts.
void installTranslation();

} // namespace pendula
