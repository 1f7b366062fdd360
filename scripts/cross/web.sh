# The toolchain for the browser: Emscripten, and the libraries built with it.

target=web
source scripts/cross/common.sh

export EMSDK=$cross/emsdk EMSDK_PYTHON=/usr/bin/python3
export PATH=$EMSDK/upstream/emscripten:$PATH

libraries+=(brotli)
qt_base_options=(-xplatform wasm-emscripten -feature-{thread,wasm-exceptions,wasm-simd128}
    -no-widgets -no-feature-testlib -no-ico --)

qt_cmake() { "$prefix/libexec/qt-cmake-private" "$@"; }
cross_cmake() { CFLAGS=-pthread CXXFLAGS="-pthread -fwasm-exceptions -msimd128" emcmake cmake "$@"; }

configure_brotli() {
    configure_library "$1" -DBROTLI_DISABLE_TESTS=ON
}

make_toolchain() {
    conda "$cross/emscripten" emscripten=3.1.58
    # Qt insists on the layout of Emscripten's own installer.
    mkdir -p "$EMSDK/upstream"
    ln -sfn "$cross/emscripten/lib/emscripten-3.1.58" "$EMSDK/upstream/emscripten"
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/upstream/emscripten'" >"$EMSDK/.emscripten"
    build_libraries
}
