add_library(pendula_viewmodels STATIC
    AppViewModel.h
    ControlsViewModel.cpp
    CurveViewModel.h
    DocumentViewModel.cpp
    ExportViewModel.cpp
    LinkViewModel.h
    ParameterViewModel.cpp
    PlotViewModel.cpp
    ReadoutsViewModel.cpp
    ScreenshotViewModel.cpp
    StageViewModel.cpp
    ThemeViewModel.h
    TransportViewModel.cpp
    ViewModel.h
)
target_link_libraries(pendula_viewmodels PUBLIC pendula_model Qt6::Quick)
target_include_directories(pendula_viewmodels PRIVATE .)
qt_add_qml_module(pendula_viewmodels
    URI Pendula.ViewModels
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
)
