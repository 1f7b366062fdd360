# What the browser's and Windows' toolchains share. web.sh and windows.sh set `target`, source this,
# and define qt_base_options, qt_cmake and cross_cmake. Run from the project's root.

recipes=$PWD/scripts/cross
cross=${PENDULA_CROSS:-${XDG_CACHE_HOME:-$HOME/.cache}/pendula-cross} # Some 4 GB, which all checkouts share.
sources=$cross/sources
host_qt=$cross/host-qt
work=$cross/$target
prefix=$work/prefix

# Each is a SHA-256 sum, and a place in Debian's pool.
declare -A archives=(
    [qtbase]="e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8 q/qt6-base/qt6-base_6.8.2+dfsg.orig.tar.xz"
    [qtdeclarative]="1a1ba5ca63ce147ccf172736173af23d6fac4dc1bfdc5eb8fd61f1a5bde8c47a q/qt6-declarative/qt6-declarative_6.8.2+dfsg.orig.tar.xz"
    [qtsvg]="aa2579f21ca66d19cbcf31d87e9067e07932635d36869c8239d4decd0a9dc1fa q/qt6-svg/qt6-svg_6.8.2.orig.tar.xz"
    [highway]="7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343 h/highway/highway_1.2.0.orig.tar.gz"
    [muparser]="b9aca98eabeb34458d272ff8f2dd3df7fbd61b4b612c49eb6dcc9468109aac88 m/muparser/muparser_2.3.4.orig.tar.gz"
    [qrcodegen]="2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60 q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz"
    [libcsv]="06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef libc/libcsv/libcsv_3.0.3+dfsg.orig.tar.gz"
    [minizip]="60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz"
    [brotli]="10973f4b4199eafa1d5735ef661ddb2ec2f97319ee9fd1824d4aabe08cff5265 b/brotli/brotli_1.1.0.orig.tar.gz"
    [mingw-headers]="97dce5d0d8aff1cade4786ad4ef5078345477a598829afcac2e7f2fbc5399990 m/mingw-w64/mingw-w64-common_12.0.0-5_all.deb"
)
libraries=(qtbase qtsvg qtdeclarative highway muparser qrcodegen libcsv minizip)

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# fetch NAME: prints the path of its archive, which it downloads from apt's mirror unless it is there.
fetch() {
    local sum place file mirror
    read -r sum place <<<"${archives[$1]}"
    file=$sources/${place##*/}
    if ! sha256sum --check --status <<<"$sum $file" 2>/dev/null; then
        mirror=${PENDULA_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' \
            'Identifier: Packages' 'Label: Debian' | sed -n 1p)}
        mkdir -p "$sources"
        /usr/lib/apt/apt-helper -o APT::Sandbox::User="$(id -un)" download-file \
            "${mirror%/}/pool/main/$place" "$file" "SHA256:$sum" >&2 ||
            fail "Could not fetch $place from Debian's pool. Put it in $sources," \
                "or set PENDULA_DEBIAN_MIRROR to a mirror or snapshot that has it."
    fi
    echo "$file"
}

# conda FOLDER PACKAGE
conda() {
    [[ ! -e $1.done ]] || return 0
    command -v micromamba >/dev/null || fail "This needs micromamba, to fetch $2 from conda-forge."
    micromamba create --yes --quiet --prefix "$1" --channel conda-forge --override-channels "$2"
    touch "$1.done"
}

# build NAME: unpacks that library, runs configure_NAME and installs it, unless this very recipe has
# done so before.
build() {
    local stamp=$work/$1.done tree=$work/$1 recipe archive
    recipe=$(declare -f "configure_$1"; [[ $1 != qtbase ]] || echo "${qt_base_options[@]}"
        cat "$recipes/$1".* 2>/dev/null; echo "${archives[$1]}")
    [[ $(cat "$stamp" 2>/dev/null) != "$recipe" ]] || return 0

    echo "Building $1 for $target; its log is $tree.log" >&2
    archive=$(fetch "$1")
    rm -rf "$tree"
    mkdir -p "$tree"/{source,build}
    tar -xf "$archive" -C "$tree/source" --strip-components=1
    (cd "$tree/build" && "configure_$1" "$tree/source" && ninja install) >"$tree.log" 2>&1 ||
        fail "$(tail -n 30 "$tree.log")" "Could not build $1."
    rm -rf "$tree"
    echo "$recipe" >"$stamp"
}

configure_qtbase() {
    patch -d "$1" -p1 <"$recipes/qtbase.patch" &&
        "$1/configure" -platform linux-g++ -prefix "$prefix" -qt-host-path "$host_qt" \
            -release -optimize-size -static -unity-build -unity-build-batch-size 32 -no-pch \
            -nomake tests -nomake examples -no-warnings-are-errors -no-dbus -no-libjpeg -no-gif \
            -no-feature-{network,sql,xml,printsupport,vulkan,concurrent} \
            -no-feature-text{odfwriter,markdownreader,markdownwriter} \
            -qt-{freetype,harfbuzz,pcre,libpng,zlib} "${qt_base_options[@]}" \
            -DQT_HOST_PATH_CMAKE_DIR="$host_qt/lib/cmake"
}

configure_qtsvg() {
    qt_cmake -G Ninja "$1" -DQT_UNITY_BUILD=ON
}

# Less all that Pendula does not import, which halves the time.
configure_qtdeclarative() {
    local unused='qmlcompiler|qmldom|quickdialogs|labs|effects|quickshapes|quickvectorimage'
    unused+='|quicknativestyle|assets|core|qmllint|quickwidgets|qmlls'
    sed -Ei "s/add_subdirectory\(($unused)\)//" "$1"/src/{,plugins/}CMakeLists.txt &&
        qt_cmake -G Ninja "$1" -DQT_UNITY_BUILD=ON -DQT_UNITY_BUILD_BATCH_SIZE=32 \
            -DFEATURE_quick_{animatedimage,designer,flipable,gridview,tableview,treeview}=OFF \
            -DFEATURE_quick_{particles,pathview,sprite}=OFF -DFEATURE_quicktemplates2_calendar=OFF \
            -DFEATURE_qml_{debug,profiler,preview,xmllistmodel,table_model}=OFF \
            -DFEATURE_quickcontrols2_{fusion,imagine,material,universal,fluentwinui3}=OFF \
            -DFEATURE_quickcontrols2_{macos,ios,windows}=OFF
}

configure_library() {
    cross_cmake -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
}

configure_highway() {
    configure_library "$1" -DHWY_ENABLE_{TESTS,CONTRIB,EXAMPLES}=OFF
}

configure_muparser() {
    configure_library "$1" -DENABLE_{SAMPLES,OPENMP}=OFF
}

configure_qrcodegen() {
    cp "$recipes/qrcodegen.cmake" "$1/CMakeLists.txt" && configure_library "$1"
}

configure_libcsv() {
    cp "$recipes/libcsv.cmake" "$1/CMakeLists.txt" && configure_library "$1"
}

configure_minizip() {
    cp "$recipes/minizip.cmake" "$1/contrib/minizip/CMakeLists.txt" && configure_library "$1/contrib/minizip"
}

build_libraries() {
    local library
    conda "$host_qt" qt6-main=6.8.2
    for library in "${libraries[@]}"; do
        build "$library"
    done
}

# configure_pendula FOLDER [OPTION...]
configure_pendula() {
    "$prefix/bin/qt-cmake" -S . -B "$1" -G Ninja --log-level=WARNING \
        -DEigen3_DIR=/usr/share/eigen3/cmake -DQT_ADDITIONAL_PACKAGES_PREFIX_PATH="$prefix" "${@:2}"
}

# add_licences FOLDER: a text file for each thing that is in the programs, and for the whole.
add_licences() {
    local library
    mkdir -p "$1"
    cp LICENSE "$1/pendula.txt"
    cp resources/fonts/OFL.txt "$1/noto-fonts.txt"
    cat /usr/share/doc/libeigen3-dev/copyright /usr/share/common-licenses/MPL-2.0 >"$1/eigen.txt"
    for library in "${libraries[@]}"; do
        if [[ ! -s $sources/$library.txt ]]; then
            # It fails for each pattern that this archive has no file for.
            tar -xOf "$(fetch "$library")" --wildcards --ignore-case --exclude '*/tests/*' \
                --exclude '*/examples/*' --exclude '*.json' '*/LICENSE*' '*/COPYING*' '*/COPYRIGHT*' \
                '*/FTL.TXT' '*/Readme.markdown' >"$sources/$library.txt" 2>/dev/null || true
        fi
        cp "$sources/$library.txt" "$1"
    done
}

# add_sources FOLDER: all that the programs are made from, as the GPL asks. Pendula's own holds the
# recipes, and the changes to Qt.
add_sources() {
    local library tar=(tar --owner=0 --group=0 --numeric-owner -czf)
    mkdir -p "$1"
    "${tar[@]}" "$1/pendula.tar.gz" --exclude node_modules \
        CHANGELOG.md CMakeLists.txt LICENSE README.md app core docs qml resources scripts tests
    "${tar[@]}" "$1/eigen.tar.gz" -C /usr/include eigen3
    for library in "${libraries[@]}"; do
        cp "$(fetch "$library")" "$1"
    done
}
