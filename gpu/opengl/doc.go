// Package opengl opens gpu devices: OpenGL 4.3 core contexts, through EGL where there is no window.
package opengl
