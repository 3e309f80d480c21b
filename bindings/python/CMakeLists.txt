find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# The package, ready to import from the build folder.
set(package "${PROJECT_BINARY_DIR}/python/kilnblas")
file(MAKE_DIRECTORY "${package}")
file(GLOB old_links "${package}/*.py*")
if(old_links)
  file(REMOVE ${old_links}) # or that of a deleted file would dangle
endif()
file(GLOB python_files CONFIGURE_DEPENDS kilnblas/*.py* kilnblas/py.typed)
set(generated_module "${kiln_generated}/python/_routines.py")
foreach(file IN LISTS python_files generated_module)
  get_filename_component(name "${file}" NAME)
  file(CREATE_LINK "${file}" "${package}/${name}" SYMBOLIC)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
if(SKBUILD)
  set(stable_abi BACKEND_MODULE nanobind_backend)  # which holds all that differs between versions of Python
endif()
nanobind_add_module(kiln_python NB_DOMAIN kilnblas NB_SUPPRESS_WARNINGS NOMINSIZE ${stable_abi} ${sources}
                    "${kiln_generated}/python/routines.cpp")
target_include_directories(kiln_python PRIVATE native)
set_target_properties(kiln_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY "${package}")
target_compile_definitions(kiln_python PRIVATE KILN_VERSION="${PROJECT_VERSION}")
kiln_precompile(kiln_python <nanobind/nanobind.h> <kiln/blas/batch.hpp> <list>)
target_link_libraries(kiln_python PRIVATE kiln_core)
kiln_limit_exports(kiln_python exports.map)

if(NOT SKBUILD)
  target_compile_options(nanobind-static PRIVATE -w)  # its sources are not ours to keep free of warnings
  return()
endif()

# A wheel needs no library but the OpenCL loader and the C++ runtime, so it compiles {fmt} in.
target_compile_definitions(kiln_generator PUBLIC FMT_HEADER_ONLY)
target_link_options(kiln_core INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
install(TARGETS kiln_python DESTINATION kilnblas COMPONENT python)
install(FILES "${generated_module}" DESTINATION kilnblas COMPONENT python)
if(TARGET kiln)
  add_dependencies(kiln_python kiln)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(TARGETS kiln DESTINATION kilnblas COMPONENT python)
    install(PROGRAMS launcher.py DESTINATION "${SKBUILD_SCRIPTS_DIR}" RENAME kiln COMPONENT python)
  else()
    install(TARGETS kiln DESTINATION "${SKBUILD_SCRIPTS_DIR}" COMPONENT python)
  endif()
endif()
kiln_install_notices("${SKBUILD_METADATA_DIR}/licenses" COMPONENT python)
