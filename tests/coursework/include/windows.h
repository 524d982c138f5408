/* Empty: shim.h has the little that the programs use from here. */
