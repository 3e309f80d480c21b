#pragma once

/* Marks what libkilnblas exports. Everything else in it is hidden. MinGW imports from a DLL without being told. */
#if !defined(_WIN32)
#define KILN_API __attribute__((visibility("default")))
#elif defined(KILN_EXPORTS)
#define KILN_API __declspec(dllexport)
#elif defined(_MSC_VER) && !defined(KILN_STATIC)
#define KILN_API __declspec(dllimport)
#else
#define KILN_API
#endif
