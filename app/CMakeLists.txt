# One target for each layer. A layer links only to those above it in this file.

# The layer is made of every source file in its folder.
function(pendula_add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(pendula_${folder} STATIC ${sources})
endfunction()

pendula_add_layer(scene)
target_link_libraries(pendula_scene PUBLIC pendula_fit Qt6::Core PRIVATE muparser::muparser)
qt_disable_unicode_defines(pendula_scene) # They would make muparser's strings wide on Windows.

add_subdirectory(platform)

pendula_add_layer(jobs)
target_link_libraries(pendula_jobs PUBLIC pendula_platform)

pendula_add_layer(figure)
target_link_libraries(pendula_figure PUBLIC pendula_jobs)

pendula_add_layer(chaos)
target_link_libraries(pendula_chaos PUBLIC pendula_figure pendula_chaos_core pendula_jobs)

pendula_add_layer(io)
target_link_libraries(pendula_io PUBLIC pendula_chaos PRIVATE Qt6::Svg ${CSV_LIBRARY})
target_include_directories(pendula_io SYSTEM PRIVATE ${CSV_HEADERS})
# Qt's reader of zips is private, and moved from Gui to Core in Qt 6.6.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    find_package(Qt6 REQUIRED COMPONENTS CorePrivate)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.6)
    target_link_libraries(pendula_io PRIVATE Qt6::CorePrivate)
else()
    target_link_libraries(pendula_io PRIVATE Qt6::GuiPrivate)
endif()
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS
    ${resources}/presets/* ${resources}/lessons/* ${resources}/reading/*
    ${resources}/icons/* ${resources}/fonts/*.ttf)
qt_add_resources(pendula_io resources PREFIX / BASE ${resources} FILES ${resource_files}
    OPTIONS --no-compress) # So that a font is used where it lies, and a download packs it better.

pendula_add_layer(measured)
target_link_libraries(pendula_measured PUBLIC pendula_io)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(pendula-cli ${commands})
target_link_libraries(pendula-cli PRIVATE pendula_measured)

pendula_add_layer(model)
target_link_libraries(pendula_model PUBLIC pendula_measured)

add_subdirectory(viewmodels)
add_subdirectory(items)

add_library(pendula_gui STATIC
    gui/Launch.cpp gui/MainWindow.cpp gui/PageHistory.cpp gui/Renderer.cpp gui/Session.cpp
)
target_link_libraries(pendula_gui PUBLIC
    pendula_viewmodelsplugin pendula_itemsplugin pendula_viewsplugin pendula_items
    Qt6::QuickControls2
)

if(EMSCRIPTEN)
    # These do no heavy work, so the size of the download counts for more.
    foreach(layer scene io measured model viewmodels)
        target_compile_options(pendula_${layer} PRIVATE -Os)
    endforeach()
    qt_add_executable(pendula gui/WebMain.cpp)
    # An iPad refuses Qt's 4 GB of shared memory. Two threads must be there at the start: the
    # simulation's, and the one that loads QML.
    set_target_properties(pendula PROPERTIES
        QT_WASM_INITIAL_MEMORY 96MB QT_WASM_MAXIMUM_MEMORY 1GB QT_WASM_PTHREAD_POOL_SIZE 2)
    target_link_options(pendula PRIVATE -sPTHREAD_POOL_SIZE_STRICT=0 ${PENDULA_WEB_LINKING})
    qt_import_plugins(pendula EXCLUDE_BY_TYPE iconengines)
else()
    qt_add_executable(pendula gui/main.cpp)
endif()
target_link_libraries(pendula PRIVATE pendula_gui)
