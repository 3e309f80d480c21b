/* The release of clBLAS whose interface libclBLAS provides. */
#pragma once

#define clblasVersionMajor 2
#define clblasVersionMinor 12
#define clblasVersionPatch 0
