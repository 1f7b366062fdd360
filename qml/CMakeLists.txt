file(GLOB_RECURSE views CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
if(NOT TARGET Qt6::Charts)
    list(REMOVE_ITEM views plots/ChartViewFrame.qml)
endif()

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW) # Lets a file in a subfolder see the whole module.
endif()

if(EMSCRIPTEN)
    # The program has them compiled, so their text would only lengthen the download.
    set_source_files_properties(${views} PROPERTIES QT_DISCARD_FILE_CONTENTS ON)
endif()

add_library(pendula_views STATIC)
target_link_libraries(pendula_views PRIVATE Qt6::Quick)
# Views do no heavy work, so compiling their bindings to C++ would only lengthen the build.
set_target_properties(pendula_views PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(pendula_views
    URI Pendula.Views
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    QML_FILES ${views}
)
