export function greet(name: string): string {
  return `Hello, ${name}!`;
}

export function dismiss(name: string): string {
  return `Goodbye, ${name}!`;
}
