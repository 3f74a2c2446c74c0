/* What a Rust program needs of Microsoft's C start-up code, which cannot be had on Linux. */
#include <windows.h>

/* Rust asks Windows for its arguments. The harness only counts them, and only in a class's shared program. */
int main(int, char **);
void mainCRTStartup(void) { ExitProcess(main(0, 0)); }

int _fltused;
void *type_info_vtable[1] __asm__("\"??_7type_info@@6B@\"");

/* Thread-local storage: its bounds, and the callbacks that run a thread's destructors. */
ULONG _tls_index;
__attribute__((section(".tls"))) char tls_start;
__attribute__((section(".tls$ZZZ"))) char tls_end;
__attribute__((section(".CRT$XLA"))) const PIMAGE_TLS_CALLBACK before_callbacks = 0;
__attribute__((section(".CRT$XLZ"))) const PIMAGE_TLS_CALLBACK after_callbacks = 0;
const IMAGE_TLS_DIRECTORY _tls_used = {
    (ULONG_PTR)&tls_start, (ULONG_PTR)&tls_end, (ULONG_PTR)&_tls_index, (ULONG_PTR)(&before_callbacks + 1)};

/* Touches each page of a large frame in turn, so that the stack grows. The size is in rax. */
__asm__(".text; .globl __chkstk; __chkstk: push %rcx; push %rax; lea 24(%rsp),%rcx;"
        "1: cmp $4096,%rax; jb 2f; sub $4096,%rcx; orl $0,(%rcx); sub $4096,%rax; jmp 1b;"
        "2: sub %rax,%rcx; orl $0,(%rcx); pop %rax; pop %rcx; ret");
