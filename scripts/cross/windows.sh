# The toolchain for Windows: Debian's MinGW-w64, and the libraries built with it.

target=windows
source scripts/cross/common.sh

export CPATH=$work/headers

# Debian's qtbase lacks the headers for tablets' pens, and GCC crashes on stack clash protection.
qt_base_options=(-xplatform win32-g++ -device-option CROSS_COMPILE=x86_64-w64-mingw32-
    -static-runtime -no-pkg-config -no-opengl
    -no-feature-{tabletevent,graphicsview,mdiarea,wizard,calendarwidget,dockwidget,style-fusion}
    -no-feature-{fontdialog,colordialog,fontcombobox,lcdnumber,dial,columnview,datetimeedit}
    -- -DCMAKE_TOOLCHAIN_FILE="$work/mingw.cmake" -DFEATURE_stack_clash_protection=OFF)

qt_cmake() { "$prefix/bin/qt-cmake-private" "$@"; }
cross_cmake() { cmake -DCMAKE_TOOLCHAIN_FILE="$work/mingw.cmake" "$@"; }

make_toolchain() {
    install -D "$recipes/mingw.cmake" "$work/mingw.cmake" # Qt remembers its path.
    # Debian 12's headers for UI Automation are too old for Qt.
    mkdir -p "$CPATH"
    dpkg-deb --fsys-tarfile "$(fetch mingw-headers)" |
        tar -xC "$CPATH" --wildcards --transform 's|.*/||' '*/uiautomation*.h'
    build_libraries
}
