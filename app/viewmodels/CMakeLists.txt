file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
if(NOT TARGET Qt6::Charts)
    list(FILTER sources EXCLUDE REGEX "/ChartFeeder\\.")
endif()
add_library(pendula_viewmodels STATIC ${sources})
target_link_libraries(pendula_viewmodels PUBLIC pendula_model pendula_host Qt6::Quick
    PRIVATE ${QRCODEGEN_LIBRARY} $<TARGET_NAME_IF_EXISTS:Qt6::Charts>)

# The code that registers the types with QML includes each header by its bare name.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE rooms)
list(REMOVE_DUPLICATES rooms)
target_include_directories(pendula_viewmodels PRIVATE ${rooms} ${QRCODEGEN_HEADERS})
qt_add_qml_module(pendula_viewmodels
    URI Pendula.ViewModels
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
)
