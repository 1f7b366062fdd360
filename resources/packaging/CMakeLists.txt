# What `cmake --install` puts where, and how CPack makes a Debian package of it.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# So that the programs still find a Qt that is not the system's.
set_target_properties(pendula pendula-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS pendula pendula-cli)
install(FILES ../icons/pendula.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES pendula.desktop DESTINATION ${data}/applications)
install(FILES org.example.pendula.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES pendula.xml DESTINATION ${data}/mime/packages)
install(FILES copyright DESTINATION ${data}/doc/pendula)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Pendula maintainers <maintainers@pendula.invalid>") # dpkg wants one.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "pendulums for the classroom, from one link to chaos in five")
set(CPACK_PACKAGE_DESCRIPTION "Pendula takes a class from timing one pendulum to measuring chaos in three.
It has measuring tools, a notebook and lessons, and exports pictures, video
and tables.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while the programs run, and so is not found among their libraries.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    fonts-noto-core
    libqt6svg6
    qml6-module-qtcharts
    qml6-module-qtqml
    qml6-module-qtqml-workerscript
    qml6-module-qtquick
    qml6-module-qtquick-controls
    qml6-module-qtquick-layouts
    qml6-module-qtquick-templates
    qml6-module-qtquick-window
    qt6-qpa-plugins
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-translations-l10n, qt6-wayland")
include(CPack)
