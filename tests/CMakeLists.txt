find_package(Qt6 6.4 REQUIRED COMPONENTS QuickTest Test)

# One program holds all tests. Each ROOM/NameTest.cpp in it is one CTest test.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*Test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/TestMain.cpp support/window/*.cpp)
if(WIN32)
    # These are about Linux's scripts, packages and signals.
    list(FILTER tests EXCLUDE REGEX "/(Install|Live|Restart|Script|Video)Test\\.cpp$")
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate) # To send keys as the window system does
endif()
add_executable(pendula-tests ${tests} ${support})
add_dependencies(pendula-tests pendula pendula-cli native-bits)
qt_import_plugins(pendula-tests INCLUDE Qt6::QOffscreenIntegrationPlugin) # If Qt is static
target_link_libraries(pendula-tests PRIVATE pendula_gui Qt6::GuiPrivate Qt6::Test Qt6::Widgets)
target_compile_definitions(pendula-tests PRIVATE PENDULA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PENDULA_BUILD_DIR="${PROJECT_BINARY_DIR}" PENDULA_CMAKE="${CMAKE_COMMAND}")
# The tests' own code need not be fast, and compiles in half the time.
target_compile_options(pendula-tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
# Unoptimised, they have more sections than a usual object file of Windows can hold.
target_compile_options(pendula-tests PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)

foreach(source ${tests})
    string(REPLACE .cpp "" test ${source})
    get_filename_component(class ${source} NAME_WE)
    add_test(NAME ${test} COMMAND pendula-tests ${class})
    # Only a guard against a hang. Qt Test's own, of five minutes, trips on a busy machine.
    set_tests_properties(${test} PROPERTIES TIMEOUT 1800 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000)
    file(STRINGS ${source} uses_the_window REGEX "support/window/")
    if(uses_the_window)
        set_tests_properties(${test} PROPERTIES LABELS window)
    endif()
endforeach()
if(TEST storage/RestartTest)
    set_tests_properties(storage/RestartTest PROPERTIES TIMEOUT 2400 COST 1000) # Some 400 starts.
endif()

# The core once more, built for this very processor.
get_target_property(core_sources pendula_core SOURCES)
list(TRANSFORM core_sources PREPEND ${PROJECT_SOURCE_DIR}/core/)
add_executable(native-bits support/NativeBits.cpp ${core_sources})
target_include_directories(native-bits PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(native-bits PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O3 -march=native>)
target_link_options(native-bits PRIVATE $<$<BOOL:${MINGW}>:-static>) # As Qt makes the others

if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_executable(test-widgets widgets/main.cpp)
target_link_libraries(test-widgets PRIVATE pendula_gui Qt6::QuickTest)
add_test(NAME widgets COMMAND test-widgets -input ${CMAKE_CURRENT_SOURCE_DIR}/widgets)

add_executable(bench-frames bench/FrameBench.cpp)
target_link_libraries(bench-frames PRIVATE pendula_gui)
qt_add_resources(bench-frames baseline PREFIX / BASE bench FILES bench/CanvasTrail.qml)

add_executable(bench-export bench/ExportBench.cpp)
target_link_libraries(bench-export PRIVATE pendula_marking)

add_executable(bench-mark bench/MarkBench.cpp)
target_link_libraries(bench-mark PRIVATE pendula_marking)

add_executable(bench-energy bench/EnergyBench.cpp)
target_link_libraries(bench-energy PRIVATE pendula_core)
target_include_directories(bench-energy PRIVATE ${PROJECT_SOURCE_DIR})

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(bench-chaos bench/ChaosBench.cpp)
    target_link_libraries(bench-chaos PRIVATE pendula_marking)
    target_compile_definitions(bench-chaos PRIVATE BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}/bench")
    add_dependencies(bench-chaos pendula-cli)

    add_executable(bench-fit bench/FitBench.cpp)
    target_link_libraries(bench-fit PRIVATE Qt6::Gui)
    target_include_directories(bench-fit PRIVATE ${PROJECT_SOURCE_DIR})
    add_dependencies(bench-fit pendula-cli)

    find_package(Boost QUIET CONFIG)
    if(Boost_FOUND)
        # A peer gets the flags that suit it best. Its steppers copy their unset scratch space.
        add_executable(odeint-map bench/OdeintMap.cpp)
        target_link_libraries(odeint-map PRIVATE Boost::headers)
        target_compile_options(odeint-map PRIVATE
            -march=native -ffast-math -ffp-contract=fast -Wno-uninitialized)
        add_dependencies(bench-chaos odeint-map)
    endif()
endif()

add_subdirectory(fuzz)
add_subdirectory(sanitized)
