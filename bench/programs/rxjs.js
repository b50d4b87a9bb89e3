import { filter, map, of } from 'rxjs';

of(1, 2, 3)
  .pipe(
    filter((n) => n > 1),
    map((n) => n * 2),
  )
  .subscribe((n) => console.log(n));
