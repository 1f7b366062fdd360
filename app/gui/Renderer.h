#pragma once

#include <QStringList>

namespace pendula {

enum class Renderer { Auto, Gpu, Software };

/// The keys of `--renderer`, in the order of Renderer.
[[nodiscard]] QStringList rendererKeys();

/// Call before the first window is made. Auto takes the GPU only if there is a real one, since
/// Qt's software renderer is several times faster than OpenGL emulated on the processor.
/// Throws Error if the GPU is asked for and there is no OpenGL at all.
void chooseRenderer(Renderer renderer);

} // namespace pendula
