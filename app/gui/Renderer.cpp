#include "app/gui/Renderer.h"

#include "app/platform/Host.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QQuickWindow>
#include <QRegularExpression>

namespace pendula {
namespace {

bool hasGpu()
{
    static const QRegularExpression emulated(
        "^$|llvmpipe|softpipe|swrast|software|swiftshader|gdi generic|basic render",
        QRegularExpression::CaseInsensitiveOption);
    return Host::mayHaveGraphics() && !Host::graphicsName().contains(emulated);
}

} // namespace

QStringList rendererKeys()
{
    return {"auto", "gpu", "software"};
}

void chooseRenderer(Renderer renderer)
{
    if (renderer == Renderer::Gpu && Host::graphicsName().isEmpty())
        throw Error(Text::tr("--renderer gpu: there is no OpenGL here; use --renderer software"));
    if (renderer == Renderer::Software || (renderer == Renderer::Auto && !hasGpu()))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace pendula
