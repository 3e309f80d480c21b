/* Preloaded, it makes the driver accept every launch and run none. */
int clEnqueueNDRangeKernel(void) { return 0; }
