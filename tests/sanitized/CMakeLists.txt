# The scene reader once more, under the sanitizers of the compiler that builds the product. A fault
# in how that compiler unwinds an exception shows nowhere else, and the fuzzers need clang.
include(CheckCXXSourceRuns)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR PENDULA_FUZZ
   OR "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" MATCHES "-fsanitize")
    return()
endif()
list(JOIN sanitizers " " CMAKE_REQUIRED_FLAGS)
check_cxx_source_runs("int main() {}" PENDULA_HAS_SANITIZERS)
if(NOT PENDULA_HAS_SANITIZERS)
    return()
endif()

file(GLOB_RECURSE reader ${PROJECT_SOURCE_DIR}/app/*.cpp)
list(FILTER reader INCLUDE REGEX "/(Json[A-Za-z]*|[A-Za-z]+Sections?|SceneFile|EarlierNumbers)\\.cpp$")
add_executable(test-wrong-types WrongTypes.cpp ${reader})
set_target_properties(test-wrong-types PROPERTIES AUTOMOC OFF)
target_compile_definitions(test-wrong-types PRIVATE PENDULA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test-wrong-types PRIVATE -O0 ${sanitizers})
# The libraries have these files too, and the first definition is taken.
target_link_options(test-wrong-types PRIVATE ${sanitizers} LINKER:--allow-multiple-definition)
target_link_libraries(test-wrong-types PRIVATE pendula_files)
add_test(NAME sanitized/WrongTypes COMMAND test-wrong-types)
set_tests_properties(sanitized/WrongTypes PROPERTIES TIMEOUT 600)
