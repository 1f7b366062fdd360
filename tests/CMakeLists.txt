find_package(Qt6 6.4 REQUIRED COMPONENTS QuickTest Test)

add_library(pendula_test_support OBJECT support/TestMain.cpp)
target_link_libraries(pendula_test_support PUBLIC Qt6::Test Qt6::Widgets)
target_include_directories(pendula_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(pendula_test_support PUBLIC PENDULA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for a folder, and one CTest test for each NameTest.cpp in it.
function(pendula_add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(WIN32)
        # These are about Linux's scripts, packages and signals.
        list(FILTER sources EXCLUDE REGEX "/(Install|Restart|Script|Video)Test\\.cpp$")
    endif()
    add_executable(test-${folder} ${sources})
    qt_import_plugins(test-${folder} INCLUDE Qt6::QOffscreenIntegrationPlugin) # If Qt is static
    target_link_libraries(test-${folder} PRIVATE pendula_test_support ${ARGN})
    # The tests' own code need not be fast, and compiles in half the time.
    target_compile_options(test-${folder} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    # Unoptimised, they have more sections than a usual object file of Windows can hold.
    target_compile_options(test-${folder} PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(class ${source} NAME_WE)
        add_test(NAME ${folder}/${class} COMMAND test-${folder} ${class})
        # Only a guard against a hang. Qt Test's own, of five minutes, trips on a busy machine.
        set_tests_properties(${folder}/${class} PROPERTIES
            TIMEOUT 1800 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000
        )
    endforeach()
endfunction()

pendula_add_tests(core pendula_chaos_core pendula_fit)
pendula_add_tests(app pendula_model)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate) # To send keys as the window system does
endif()
pendula_add_tests(ui pendula_gui Qt6::GuiPrivate)
pendula_add_tests(cli)
add_dependencies(test-cli pendula pendula-cli)
add_dependencies(test-ui pendula-cli)
if(TEST cli/RestartTest)
    set_tests_properties(cli/RestartTest PROPERTIES TIMEOUT 2400 COST 1000) # Some 400 starts.
endif()
target_compile_definitions(test-cli PRIVATE
    PENDULA_BUILD_DIR="${PROJECT_BINARY_DIR}" PENDULA_CMAKE="${CMAKE_COMMAND}"
)

# The core once more, built for this very processor.
get_target_property(core_sources pendula_core SOURCES)
list(TRANSFORM core_sources PREPEND ${PROJECT_SOURCE_DIR}/core/)
add_executable(native-bits support/NativeBits.cpp ${core_sources})
target_include_directories(native-bits PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(native-bits PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O3 -march=native>)
target_link_options(native-bits PRIVATE $<$<BOOL:${MINGW}>:-static>) # As Qt makes the others
add_dependencies(test-core native-bits)

if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_executable(test-controls controls/main.cpp)
target_link_libraries(test-controls PRIVATE pendula_gui Qt6::QuickTest)
add_test(NAME controls COMMAND test-controls -input ${CMAKE_CURRENT_SOURCE_DIR}/controls)

add_executable(bench-frames bench/FrameBench.cpp)
target_link_libraries(bench-frames PRIVATE pendula_gui)
qt_add_resources(bench-frames baseline PREFIX / BASE bench FILES bench/CanvasTrail.qml)

add_executable(bench-export bench/ExportBench.cpp)
target_link_libraries(bench-export PRIVATE pendula_io)

add_executable(bench-mark bench/MarkBench.cpp)
target_link_libraries(bench-mark PRIVATE pendula_io)

add_executable(bench-energy bench/EnergyBench.cpp)
target_link_libraries(bench-energy PRIVATE pendula_core)
target_include_directories(bench-energy PRIVATE ${PROJECT_SOURCE_DIR})

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(bench-chaos bench/ChaosBench.cpp)
    target_link_libraries(bench-chaos PRIVATE pendula_io)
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
