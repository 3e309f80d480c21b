# Packs everything that would be installed, as kilnblas-<version>-windows.zip.
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME kilnblas-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
