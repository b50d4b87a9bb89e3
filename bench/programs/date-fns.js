import { addDays, format } from 'date-fns';

console.log(format(addDays(new Date(2024, 1, 27), 3), 'EEEE, yyyy-MM-dd'));
