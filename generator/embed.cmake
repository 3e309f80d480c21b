# Writes OUTPUT, which defines kernel_file() over the files of FOLDER. A script, so that cross-compiling works.
file(GLOB names RELATIVE "${FOLDER}" "${FOLDER}/*.cl")
set(cases "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" text)
  string(APPEND cases "  if (name == \"${name}\") return R\"opencl(${text})opencl\";\n")
endforeach()
file(WRITE "${OUTPUT}" "// Generated from kernels_cl/ by generator/embed.cmake. Do not edit.
#include \"generator/kernel_files.hpp\"

#include <stdexcept>
#include <string>

std::string_view kiln::generator::kernel_file(std::string_view name) {
${cases}  throw std::logic_error(\"kernels_cl/ has no \" + std::string(name));
}
")
