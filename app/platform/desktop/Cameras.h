#pragma once

#include <QStringList>

#include <functional>

namespace pendula {

/// Gives, for each camera, the arguments with which ffmpeg reads it. If PENDULA_CAMERA names a
/// video, that stands in for the only camera, and plays again and again. Throws InputError.
[[nodiscard]] QList<QStringList> cameraInputs(const std::function<void()> &whileWaiting);

} // namespace pendula
