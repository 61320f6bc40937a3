// measure PROGRAM [ARG...]: runs it, then prints its CPU microseconds and peak kB to standard
// error. Node.js can't see a child's resource use, and time(1) rounds to 10 ms.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    pid_t child = fork();
    if (child == 0) {
        execv(argv[1], argv + 1);
        std::perror(argv[1]);
        _exit(127);
    }
    int status;
    rusage used;
    if (child < 0 || wait4(child, &status, 0, &used) < 0) return 2;
    long seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
    long micros = seconds * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
#ifdef __APPLE__
    used.ru_maxrss /= 1024;  // Counted in bytes there.
#endif
    std::fprintf(stderr, "%ld %ld\n", micros, used.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
