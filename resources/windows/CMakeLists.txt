# The programs' icon, manifest and version.

enable_language(RC)
foreach(program pendula pendula-cli)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    # A static Qt has only the platforms that are named.
    qt_import_plugins(${program} INCLUDE Qt6::QOffscreenIntegrationPlugin)
endforeach()
qt_import_plugins(pendula-cli EXCLUDE Qt6::QWindowsIntegrationPlugin)
set_target_properties(pendula PROPERTIES
    WIN32_EXECUTABLE ON QT_TARGET_WINDOWS_RC_FILE ${CMAKE_CURRENT_BINARY_DIR}/pendula.rc)
