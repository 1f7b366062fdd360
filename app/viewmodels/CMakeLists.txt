file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(pendula_viewmodels STATIC ${sources})
target_link_libraries(pendula_viewmodels PUBLIC pendula_model pendula_host Qt6::Quick
    PRIVATE ${QRCODEGEN_LIBRARY})
target_include_directories(pendula_viewmodels PRIVATE . ${QRCODEGEN_HEADERS})
qt_add_qml_module(pendula_viewmodels
    URI Pendula.ViewModels
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
)
