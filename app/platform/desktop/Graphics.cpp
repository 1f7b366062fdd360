#include "app/platform/Host.h"

#include <QFileInfo>
#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <dxgi.h>
#else
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#endif

namespace pendula {

bool Host::mayHaveGraphics()
{
    // Probing costs 0.4 s and much memory, which a Linux machine with no graphics device is spared.
    return QSysInfo::kernelType() != "linux" || QFileInfo::exists("/dev/dri");
}

QString Host::graphicsName()
{
    if (QGuiApplication::platformName() == "offscreen")
        return {};
#ifdef Q_OS_WIN
    // Wine names a real card whatever there is, and its Direct3D leaves the window empty.
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version"))
        return {};
    IDXGIFactory1 *factory = nullptr;
    IDXGIAdapter1 *adapter = nullptr;
    DXGI_ADAPTER_DESC1 card{};
    if (FAILED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))))
        return {};
    if (SUCCEEDED(factory->EnumAdapters1(0, &adapter))) {
        adapter->GetDesc1(&card);
        adapter->Release();
    }
    factory->Release();
    return QString::fromWCharArray(card.Description);
#else
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return {};
    return reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
#endif
}

} // namespace pendula
