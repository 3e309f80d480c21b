// Fused vector kernels: write a formula for one element, and get one kernel that streams each vector once.
//
//   using namespace kiln::fused;
//   const auto step = define([](Scalar a, In x, Scalar b, InOut y, InOut z, In w, In u) {
//     z += a * x + b * y;
//     y -= b * w;
//     return results(dot(u, y), norm2(y));
//   });
//   step(queue, n, a, x, b, y, z, w, u, sums);                           // three reals, on the device
//   const auto [uy, yy] = step(queue, n, a, x, b, y, z, w, u, to_host);  // waits
//
// The arguments of a call pick the storage of each vector. Any thread may call any kernel at any time.
#pragma once

#include <kiln/error.hpp>
#include <kiln/fused/epilogue.hpp>
#include <kiln/fused/kernel.hpp>
#include <kiln/fused/kernels.hpp>
