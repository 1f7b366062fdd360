add_library(pendula_items STATIC
    AxesLayer.cpp
    ChartLayer.h
    CloudLayer.h
    DriveLayer.h
    FilePicker.cpp
    FilmLayer.h
    HeldKey.h
    InkLayer.cpp
    LegendLayer.h
    MarkLayer.h
    MathView.h
    PictureView.h
    RigLayer.h
    TouchKeys.h
)
target_link_libraries(pendula_items PUBLIC pendula_viewmodels)
if(TARGET Qt6::Charts)
    target_sources(pendula_items PRIVATE ChartFeeder.cpp)
    target_link_libraries(pendula_items PRIVATE Qt6::Charts)
endif()
target_include_directories(pendula_items PRIVATE .)
qt_add_qml_module(pendula_items
    URI Pendula.Items
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick Pendula.ViewModels
)
