#pragma once

#include "app/files/SceneFile.h"

namespace pendula {

// A link is the site's address, a #, and one of:
//   pendula:3;KEY=VALUE;…;end   the short form of a scene
//   lesson:NAME                 a built-in lesson
//   pendula-file:DATA;end       a scene file, deflated and in base64url: a teacher's own lesson, or
//                               an assignment
// In an embed code, &picture= and a PNG in base64 follow; resources/web/index.html shows that.
// All after the # stays in the browser, and is never sent to the site.

inline constexpr int maxLinkLength = 64'000;
inline constexpr auto base64Url = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

/// The shortest link that opens `file`, less all that is not for passing on, and with a lesson at
/// its start.
[[nodiscard]] QString formatLink(const QString &site, SceneFile file);

/// The HTML of a frame that runs `link`, or else shows the picture, which may be empty.
[[nodiscard]] QString formatEmbedCode(const QString &link, const QString &title,
                                      const QByteArray &png);

/// Takes a whole link, or the part after its #. Throws InputError with the cause.
[[nodiscard]] SceneFile parseLink(const QString &whole);

/// A link, or whatever else parsePastedScene takes.
[[nodiscard]] SceneFile parseSharedText(const QString &text);

/// False for text that has numbers as a table does, and no trace of a scene.
[[nodiscard]] bool looksLikeScene(const QString &text);

[[nodiscard]] QString brokenLinkText(const QString &cause);

/// An address as a teacher types it, made whole. Throws InputError unless it is that of a web site.
[[nodiscard]] QString readSiteAddress(const QString &typed);

} // namespace pendula
