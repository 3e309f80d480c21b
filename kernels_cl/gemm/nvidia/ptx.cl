// What all of NVIDIA's GEMM kernels need of PTX.

#define SHARED_ADDRESS(pointer) ((uint)(size_t)(pointer))

#define COMMIT_COPIES() __asm__ volatile("cp.async.commit_group;" ::: "memory")
#define WAIT_FOR_COPIES(batches_left) __asm__ volatile("cp.async.wait_group %0;" ::"n"(batches_left) : "memory")
