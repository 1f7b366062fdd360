#include "app/gui/Renderer.h"

#include "app/scene/Error.h"
#include "app/scene/Text.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QRegularExpression>

namespace pendula {
namespace {

/// Empty if there is no OpenGL.
QString openGlRendererName()
{
    if (QGuiApplication::platformName() == "offscreen")
        return {};
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return {};
    return reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
}

bool hasGpu()
{
    // Probing costs 0.4 s and much memory, which a Linux machine with no graphics device is spared.
    if (QSysInfo::kernelType() == "linux" && !QFileInfo::exists("/dev/dri"))
        return false;
    static const QRegularExpression emulated(
        "^$|llvmpipe|softpipe|swrast|software|swiftshader|gdi generic",
        QRegularExpression::CaseInsensitiveOption);
    return !openGlRendererName().contains(emulated);
}

} // namespace

QStringList rendererKeys()
{
    return {"auto", "gpu", "software"};
}

void chooseRenderer(Renderer renderer)
{
    if (renderer == Renderer::Gpu && openGlRendererName().isEmpty())
        throw Error(Text::tr("--renderer gpu: there is no OpenGL here; use --renderer software"));
    if (renderer == Renderer::Software || (renderer == Renderer::Auto && !hasGpu()))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace pendula
