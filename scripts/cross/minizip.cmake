# minizip is in zlib's sources, with no CMake file. It uses the zlib that Qt has, and not a second.
cmake_minimum_required(VERSION 3.21)
project(minizip C)
set(zlib ${CMAKE_INSTALL_PREFIX}/include/QtZlib)
add_library(minizip STATIC ioapi.c unzip.c zip.c)
target_include_directories(minizip PRIVATE ${zlib} ${zlib}/.. ${zlib}/../QtCore)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)
install(TARGETS minizip)
install(FILES ioapi.h unzip.h zip.h ${zlib}/zconf.h ${zlib}/zlib.h DESTINATION include/minizip)
