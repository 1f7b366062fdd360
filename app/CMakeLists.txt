# One library for each room. A room links to the one before it here, and so may use all above it.

set(last_room pendula_fit pendula_chaos_core)
function(pendula_add_room folder)
    get_filename_component(name ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(pendula_${name} STATIC ${sources})
    target_link_libraries(pendula_${name} PUBLIC ${last_room})
    set(last_room pendula_${name} PARENT_SCOPE)
endfunction()

pendula_add_room(text)
target_link_libraries(pendula_text PUBLIC Qt6::Core PRIVATE muparser::muparser)
qt_disable_unicode_defines(pendula_text) # They would make muparser's strings wide on Windows.

add_subdirectory(platform)
set(last_room pendula_platform)

foreach(room
        jobs scene tables drawing features/notebook features/classwork features/real features/live
        features/chaos features/stage features/plots files features/export features/marking model)
    pendula_add_room(${room})
endforeach()

target_link_libraries(pendula_tables PRIVATE ${CSV_LIBRARY} ${MINIZIP_LIBRARY})
target_include_directories(pendula_tables SYSTEM PRIVATE ${CSV_HEADERS} ${MINIZIP_HEADERS})
target_link_libraries(pendula_export PRIVATE Qt6::Svg)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS
    ${resources}/experiments/* ${resources}/lessons/*
    ${resources}/icons/* ${resources}/fonts/*.ttf)
qt_add_resources(pendula_files resources PREFIX / BASE ${resources} FILES ${resource_files}
    OPTIONS --no-compress) # So that a font is used where it lies, and a download packs it better.

# The site has these as files of their own, which it fetches when they are needed.
if(NOT EMSCRIPTEN)
    find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(GLOB languages CONFIGURE_DEPENDS ${resources}/translations/*.ts)
    foreach(language ${languages})
        get_filename_component(name ${language} NAME_WE)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${name}.qm DEPENDS ${language}
            COMMAND ${LRELEASE} -silent ${language} -qm ${name}.qm)
    endforeach()
    qt_add_resources(pendula_files translations PREFIX /translations
        BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
    file(GLOB arabic_fonts CONFIGURE_DEPENDS ${resources}/fonts/arabic/*.ttf)
    qt_add_resources(pendula_files arabic PREFIX /fonts BASE ${resources}/fonts/arabic FILES ${arabic_fonts})
endif()

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(pendula-cli ${commands})
target_link_libraries(pendula-cli PRIVATE pendula_marking)

add_subdirectory(viewmodels)

add_library(pendula_gui STATIC
    gui/Launch.cpp gui/MainWindow.cpp gui/PageHistory.cpp gui/Renderer.cpp gui/Session.cpp
    gui/StartingView.cpp gui/StoredState.cpp
)
target_link_libraries(pendula_gui PUBLIC
    pendula_viewmodelsplugin pendula_viewsplugin pendula_viewmodels Qt6::QuickControls2
)

if(EMSCRIPTEN)
    # These do no heavy work, so the size of the download counts for more.
    foreach(room text scene tables plots stage)
        target_compile_options(pendula_${room} PRIVATE -Os)
    endforeach()
    foreach(room jobs notebook classwork real live files export marking model viewmodels gui)
        target_compile_options(pendula_${room} PRIVATE -Oz)
    endforeach()
    qt_add_executable(pendula
        gui/web/FrameManners.cpp gui/web/PageLanguage.cpp gui/web/PageLink.cpp gui/web/main.cpp)
    # An iPad refuses Qt's 4 GB of shared memory. Two threads must be there at the start: the
    # simulation's, and the one that loads QML.
    set_target_properties(pendula PROPERTIES
        QT_WASM_INITIAL_MEMORY 96MB QT_WASM_MAXIMUM_MEMORY 1GB QT_WASM_PTHREAD_POOL_SIZE 2)
    target_link_options(pendula PRIVATE -sPTHREAD_POOL_SIZE_STRICT=0 ${PENDULA_WEB_LINKING})
    qt_import_plugins(pendula EXCLUDE_BY_TYPE iconengines imageformats) # PNG is built in.
else()
    # The page has a bridge of its own to screen readers.
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
        find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
    endif()
    target_sources(pendula_gui PRIVATE gui/CalmSpeech.cpp gui/SpokenHandle.cpp)
    target_link_libraries(pendula_gui PRIVATE Qt6::GuiPrivate)
    qt_add_executable(pendula gui/main.cpp)
endif()
target_link_libraries(pendula PRIVATE pendula_gui)
