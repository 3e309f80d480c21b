# The defaults that depend on a parent project, or on what is installed.

# An option that is on by default at the top level, if the packages that follow `help` are there.
# A macro, because Catch2 sets CMAKE_MODULE_PATH only the first time that it is found.
macro(kiln_optional_part name help)
  set(kiln_is_on ${is_top_level})
  if(is_top_level AND NOT DEFINED ${name})
    foreach(package ${ARGN})
      find_package(${package} CONFIG QUIET)
      if(NOT ${package}_FOUND)
        message(NOTICE "${name} is off, because ${package} was not found")
        set(kiln_is_on OFF)
      endif()
    endforeach()
  endif()
  option(${name} "${help}" ${kiln_is_on})
endmacro()

if(is_top_level OR CMAKE_Fortran_COMPILER_LOADED)
  set(kiln_fortran_by_default ON)
else()
  set(kiln_fortran_by_default OFF)
endif()

# Not an option(), whose cached default would hide a later change of BUILD_SHARED_LIBS.
if(NOT DEFINED KILN_BUILD_SHARED AND DEFINED BUILD_SHARED_LIBS)
  set(KILN_BUILD_SHARED "${BUILD_SHARED_LIBS}")
endif()
if(KILN_BUILD_SHARED OR NOT DEFINED KILN_BUILD_SHARED)
  set(kiln_library_type SHARED)
else()
  set(kiln_library_type STATIC)
endif()
