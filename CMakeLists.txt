cmake_minimum_required(VERSION 3.21)
project(Pendula VERSION 0.1.0 LANGUAGES CXX)

option(PENDULA_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(CMAKE_UNITY_BUILD "Compile each layer as one unit, which is several times faster" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(PENDULA_FUZZ "Build for libFuzzer, with the sanitizers; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Lets the layers compile side by side.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PENDULA_WARNINGS_AS_ERRORS})

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise)
else()
    # Fusing a multiply and an add changes the last bit on some processors only, and a scene must
    # give the same bits on all of them.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(PENDULA_FUZZ)
    add_compile_options(-O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
add_compile_definitions(PENDULA_VERSION="${PROJECT_VERSION}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Quick QuickControls2 Svg Widgets)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(muparser REQUIRED)

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(resources/packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
