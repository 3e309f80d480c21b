// The exceptions of the C++ interface.
#pragma once

#include <kiln/export.h>
#include <kiln/opencl.h>

#include <stdexcept>
#include <string>

namespace kiln {

/// The base of what KilnBLAS throws. Thrown as itself when the driver fails or there is no device.
class KILN_API Error : public std::runtime_error {
 public:
  Error(cl_int status, const std::string& message) : std::runtime_error(message), status_(status) {}

  /// The driver's error code, or the OpenCL code nearest to the cause.
  [[nodiscard]] cl_int status() const noexcept { return status_; }

 private:
  cl_int status_;
};

/// An argument or a KILN_ variable breaks a rule, which the message gives. Nothing was enqueued.
class KILN_API InvalidArgument : public Error {
 public:
  using Error::Error;
};

/// The device lacks what the call needs, such as double precision, SVM or a kernel that builds. Nothing was enqueued.
class KILN_API Unsupported : public Error {
 public:
  using Error::Error;
};

}  // namespace kiln
