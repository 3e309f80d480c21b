/* The version that <clAmdBlas.h> has in clBLAS 2.12. */
#pragma once

#define clAmdBlasVersionMajor 2
#define clAmdBlasVersionMinor 0
#define clAmdBlasVersionPatch 0
