// Package launcher is the native sandbox. The grader runs itself again, gives
// up everything that a computation does not need, and executes the program.
// That takes no privileges, namespaces or containers.
package launcher

// FailureCode is the launcher's exit code if it could not start the program.
const FailureCode = 125
